def pytest_addoption(parser):
    parser.addoption("--engines", action="store_true", help="also test in Firefox and WebKit")
    parser.addoption("--monkey", type=int, default=1000, help="how many actions the monkey takes")
