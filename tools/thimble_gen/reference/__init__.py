"""The API reference, docs/api, from the public headers. It needs only the standard library."""
