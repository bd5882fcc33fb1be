// What links on a page need that the build cannot give them.

const TRAFFIC = "traffic input output requests cache_hit cache_write reasoning batch as_of".split(" ");

/** A link marked `data-traffic` takes the reader's traffic along to its page. */
export function carryTraffic() {
  for (const link of document.querySelectorAll("a[data-traffic]")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    const carry = () => {
      const kept = [...new URLSearchParams(location.search)].filter(([name]) => TRAFFIC.includes(name));
      link.search = String(new URLSearchParams(kept));
    };
    for (const event of ["pointerdown", "click"]) link.addEventListener(event, carry);
  }
}
