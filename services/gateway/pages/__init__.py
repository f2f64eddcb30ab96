"""Everything outside the API: a module, with a `blueprint`, for each subject."""
