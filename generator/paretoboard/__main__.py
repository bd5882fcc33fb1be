from paretoboard.cli import main

main()
