name: Google
color: "#56b4e9"
