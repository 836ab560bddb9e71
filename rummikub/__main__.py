from rummikub.app.cli import main

main(prog_name="rummikub")
