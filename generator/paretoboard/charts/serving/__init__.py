"""The charts of `/serving/`. Each view has a twin in `site_src/js/views/`."""
