"""The pages' languages: a gettext `.po` file for each, and the code that reads and updates them."""
