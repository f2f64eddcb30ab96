"""The programs that make up a site. Internal, like every Python module of Parlour."""
