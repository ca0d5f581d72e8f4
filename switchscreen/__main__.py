"""`python -m switchscreen`."""

from switchscreen.cli import main

if __name__ == "__main__":
    main()
