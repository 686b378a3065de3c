import pytest

from tracehound.github.registration import api_url_of, can_reach, manifest, site_url_of


@pytest.mark.parametrize(
    ("site", "api"),
    [
        ("https://github.com", "https://api.github.com"),
        ("https://acme.ghe.com", "https://api.acme.ghe.com"),
        ("https://git.acme.example:8443", "https://git.acme.example:8443/api/v3"),
        ("https://notgithub.com", "https://notgithub.com/api/v3"),
    ],
)
def test_each_kind_of_github_has_its_api(site, api):
    assert (api_url_of(site), api_url_of(api), site_url_of(api)) == (api, api, site)


@pytest.mark.parametrize(
    ("host", "from_the_cloud", "from_a_server"),
    [
        ("hound.example", True, True),
        ("192.168.1.4:8080", False, True),
        ("laptop.local", False, True),
        ("hound", False, True),
        ("localhost:8080", False, False),
        ("127.0.0.2", False, False),
        ("[::1]:8080", False, False),
        ("0.0.0.0", False, False),
    ],
)
def test_where_webhooks_can_go(host, from_the_cloud, from_a_server):
    assert can_reach("https://api.github.com", f"http://{host}") == from_the_cloud
    assert can_reach("https://git.acme.example", f"http://{host}") == from_a_server


def test_the_manifest_is_private_and_asks_for_no_more_than_is_needed():
    asked = manifest("https://hound.example/", "Hound")
    assert (asked["public"], asked["hook_attributes"]["url"]) == (False, "https://hound.example/webhook")
    assert asked["default_permissions"] == {"issues": "write"} | dict.fromkeys(
        ("metadata", "contents", "discussions", "pull_requests"), "read"
    )
    assert asked["default_events"] == [
        "issues",
        "issue_comment",
        "repository",
        "push",
        "release",
        "discussion",
        "discussion_comment",
    ]
