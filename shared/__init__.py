"""What two or more services need. Internal, like every Python module of Parlour."""
