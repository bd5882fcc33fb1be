# These settings are laid over paretoboard's own. The site's Manual > Publishing page lists them.
site_name: $quoted_name

# The workflows find both addresses by themselves. Set them if you build somewhere else.
# site_url: https://example.com/board/
# repo_url: https://github.com/you/board
$options