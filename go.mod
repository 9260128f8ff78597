module thimble.invalid/thimble

go 1.24
