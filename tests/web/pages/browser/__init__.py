"""The pages in Chromium. As a package, these tests share one browser and one server, and close both when done."""
