import pytest

from paretoboard.loading.options import ConfigFile
from paretoboard.loading.theme_features import check_theme
from paretoboard.project import Project


@pytest.mark.parametrize(
    ("feature", "plugins", "why"),
    [
        ("navigation.instant", "", "charts would not draw"),
        ("content.action.edit", "", "no file"),
        ("search.highlight", "plugins: []", "plugin is off"),
        ("search.share", "plugins: [{search: {enabled: false}}]", "plugin is off"),
        ("search.highlight", "", None),
        ("search.highlight", "plugins: [tags, search]", None),
        ("search.highlight", "plugins: {search: {lang: en}}", None),
        ("navigation.top", "", None),
    ],
)
def test_a_feature_that_cannot_work_gets_a_warning_at_its_line(project, feature, plugins, why):
    (project / "mkdocs.yml").write_text(f"site_name: A\ntheme:\n  features: [{feature}]\n{plugins}\n")
    found = [str(problem) for problem in check_theme(ConfigFile(Project(project)))]
    assert len(found) == bool(why)
    assert all(each.startswith(f"mkdocs.yml:3: features: warning: {feature} ") for each in found)
    assert all(why in each for each in found)
