import shutil
import subprocess
import sys


def test_zensical_builds_the_same_pages_and_their_charts_draw(visit, built, tmp_path):
    work = shutil.copytree(built.parent / "build", tmp_path / "build")
    subprocess.run([sys.executable, "-m", "zensical", "build", "--strict"], cwd=work, check=True)

    def pages(site):
        return {path.relative_to(site) for path in site.rglob("index.html")}

    assert pages(work / "site") == pages(built)
    reader = visit(work / "site")
    page = reader.open("benchmarks/gpqa-diamond/?q=deepseekr1")
    assert page.locator(".pb-site-matches a").first.inner_text().startswith("DeepSeek-R1\n")
    marked = page.locator(":is(.pb-tabs, .pb-pages) [aria-current]")
    assert marked.all_inner_texts() == ["Quality", "Benchmarks"]
    for path in ("", "reports/deepseek-v3-vs-r1/", "embed/price-quality/"):
        reader.open(path)
        assert reader.traces(reader.page.locator("figure:has(.pb-plot)").first.get_attribute("id"))
