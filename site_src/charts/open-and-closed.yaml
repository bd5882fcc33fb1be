title: The best open and closed models, by date of release
table: overview
where: {open_weights: [true, false]}
mark: step
x: released
y: quality_index
color: open_weights
label: name
frontier: top-left
