"""`python -m ppl_web` is the `hayra` command."""

from ppl_web.commands import main

if __name__ == "__main__":
    main(prog_name="hayra")
