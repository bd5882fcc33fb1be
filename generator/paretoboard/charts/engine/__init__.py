"""Evaluates a chart's spec. `site_src/js/engine/` does the same in the browser, module for module."""
