#!/usr/bin/env python3
"""`speedtisch`, under the name that Django's documentation uses."""

if __name__ == "__main__":
    from speedtisch.cli import main

    main()
