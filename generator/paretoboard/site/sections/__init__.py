"""One module an area of the site. Each has `add(site)`, which fills in the outline."""
