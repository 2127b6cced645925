name: scope
version: 0.1.0
description: Memory for the Hermes agent that lands in the right session, exactly once, and stays private.
# Not "exclusive", so that Hermes loads us before any agent exists: see register().
kind: standalone
pip_dependencies:
  - "dependency-injector>=4.49.1,<5"
  - "filelock>=3.16,<5"
  - "httpx>=0.28,<1"
  - "mnemosyne-memory[embeddings]>=3.15.1,<5"
  - "numpy>=1.26,<3"
  - "packaging>=24"
  - "py-rust-stemmers>=0.1.5,<1"
  - "pydantic>=2.11,<3"
  - "python-dateutil>=2.8"
  - "pyyaml>=6,<7"
  - "regex>=2024.11.6"
  - "rich>=14,<16"
  - "sqlalchemy>=2.0.36,<3"
