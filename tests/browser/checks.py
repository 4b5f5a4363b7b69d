from axe_playwright_python.sync_playwright import Axe


def violations(page):
    """What axe finds."""
    found = Axe().run(page).response["violations"]
    return [(each["id"], [node["target"] for node in each["nodes"][:3]]) for each in found]
