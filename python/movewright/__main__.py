from movewright.cli import main

raise SystemExit(main())
