from zztpp.cli import main

raise SystemExit(main())
