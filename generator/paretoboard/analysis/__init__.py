"""Pure functions over records. Those that a reader can steer have a twin in site_src/js/."""
