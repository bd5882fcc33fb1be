name: Meta
color: "#44aa99"
