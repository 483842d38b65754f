packages:
  - apps/*
  - packages/*
