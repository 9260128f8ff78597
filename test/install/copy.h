#ifndef TEST_INSTALL_COPY_H
#define TEST_INSTALL_COPY_H

/* Select the back end unless it is NULL, and multiply. Returns the back end in use, or NULL after a fault. */
const char *use_first(const char *backend);
const char *use_second(const char *backend);

#endif
