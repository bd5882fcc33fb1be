// What links on a page need that the build cannot give them.

const TRAFFIC = "traffic input output requests cache_hit cache_write reasoning batch".split(" ");
const CARRIED = [...TRAFFIC, "as_of", "price", "benchmark", "currency"];

/** A link marked `data-traffic` takes the reader's traffic, offer and benchmark along. Its own query wins. */
export function carryTraffic() {
  for (const link of document.querySelectorAll("a[data-traffic]")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    const own = new URLSearchParams(link.search);
    const carry = () => {
      const kept = [...new URLSearchParams(location.search)].filter(
        // Only the list of prices can show every offer.
        ([name, value]) => CARRIED.includes(name) && !own.has(name) && `${name}=${value}` !== "price=all",
      );
      link.search = String(new URLSearchParams([...own, ...kept]));
    };
    for (const event of ["pointerdown", "focus", "click"]) link.addEventListener(event, carry);
  }
}
