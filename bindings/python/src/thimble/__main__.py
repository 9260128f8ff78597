from thimble._command import main

raise SystemExit(main())
