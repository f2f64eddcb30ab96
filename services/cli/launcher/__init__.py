"""What `parlour up` needs to run a whole site on one machine."""
