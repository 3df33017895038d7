"""The login, the limits, HTTPS and net.conf."""
import re
import ssl

import pytest

from headless import TOP, run, wait_for
from service import PASSWORD

LOGIN, SESSION = "/api/operator/login", "/api/operator/session"
OPERATOR_ROUTES = [(method, "/api/operator" + path.replace("*", "1"))
                   for method, path in re.findall(r'"(\w+)", OPERATOR "(?!/login)([^"]+)"',
                                                  (TOP / "src/net/web/routes.c").read_text())]


def test_every_operators_route_is_shut_without_a_login(serve):
    service = serve()
    assert len(OPERATOR_ROUTES) > 15
    assert service.ask(LOGIN, {"password": ""}).refusal() == (401, "no-password")
    for code in "no-password", "login":
        for method, path in [*OPERATOR_ROUTES, ("GET", "/api/operator/unknown")]:
            assert service.ask(path, method=method).refusal() == (401, code)
        service.set_password()
    assert PASSWORD not in (service.state / "password").read_text()
    assert "8 to 200" in service.set_password("short", code=1).stderr


def test_a_session_ends_with_a_logout_or_a_new_password(serve):
    service = serve(config="session_minutes = 2\n").log_in()
    cookie = service.ask(LOGIN, {"password": PASSWORD}).headers["Set-Cookie"]
    assert "Max-Age=120; Path=/; HttpOnly; SameSite=Strict" in cookie
    assert service.ask(SESSION).headers["Cache-Control"] == "no-store"
    service.operator("logout", {})
    assert service.ask(SESSION).status == 401
    service.log_in().set_password("another one")
    assert service.ask(SESSION).status == 401


def test_guessing_is_cut_off(serve):
    service = serve().log_in()
    statuses = [service.ask(LOGIN, {"password": "guess"}).status for _ in range(7)]
    assert statuses[:5] == [401] * 5 and statuses[-1] == 429
    assert 0 < int(service.ask(LOGIN, {"password": PASSWORD}).headers["Retry-After"]) <= 60
    assert service.ask(SESSION).status == 200


def test_other_sites_are_refused(serve):
    service = serve().log_in()
    for headers in ({"Origin": "http://other.invalid"}, {"Origin": "null"},
                    {"Origin": service.url + "0"}, {"Sec-Fetch-Site": "same-site"},
                    {"Referer": f"http://other.invalid/{service.url}"}):
        for path in LOGIN, "/api/operator/logout":
            answer = service.ask(path, {"password": PASSWORD}, headers=headers)
            assert answer.refusal() == (403, "other-site")
    assert service.ask(SESSION, headers={"Origin": service.url, "Sec-Fetch-Site": "same-origin",
                                         "Referer": service.url + "/operator"}).status == 200


def test_what_is_too_large_or_malformed_is_refused(serve):
    service = serve().log_in()
    assert service.ask(LOGIN, b"x" * 4097).refusal() == (413, "too-large")
    assert service.ask(LOGIN, iter([b"x" * 3000] * 2)).refusal() == (413, "too-large")
    unsent = service.ask("/api/operator/logo", b"", headers={"Content-Length": str(10 ** 12)})
    assert unsent.refusal() == (413, "too-large")
    assert service.ask(LOGIN, b"[" * 4000).refusal() == (400, "bad-argument")
    assert service.ask("/api/scores", {}).refusal() == (405, "bad-method")
    assert "unknown list" in service.ask("/api/scores?list=%ff").json()["error"]["message"]
    for path in "/static/../meson-info/meson-info.json", "/static/..%2fcompile_commands.json":
        assert service.ask(path).refusal() == (404, "not-found")


def test_a_flood_is_refused_until_it_ebbs(serve):
    service = serve(config="requests_per_second = 1\n")
    refused = wait_for(lambda: (answer := service.ask("/api/info")).status != 200 and answer, "429")
    assert (refused.refusal(), refused.headers["Retry-After"]) == ((429, "too-many"), "1")
    wait_for(lambda: service.ask("/api/info").status == 200, "an answer")


def test_https_with_the_owners_certificate(make_service):
    service = make_service(config="certificate = cert.pem\nkey = key.pem\n")
    certificate, key = service.folder / "cert.pem", service.folder / "key.pem"
    assert "cert.pem" in run(*service.command("--check-config"), code=1).stderr
    certificate.write_text("no")
    key.write_text("no")
    assert "not a certificate" in run(*service.command("--check-config"), code=1).stderr
    run(*"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1".split(), "-keyout", key, "-out", certificate)
    run(*service.command("--check-config"))
    service.tls = ssl.create_default_context(cafile=certificate)
    service.start().log_in()
    assert service.ask(LOGIN, {"password": PASSWORD}).headers["Set-Cookie"].endswith("; Secure")


@pytest.mark.parametrize("text, cause", [
    ("version = 2\n", ":1: "),
    ("[web]\nlisen = 127.0.0.1:80\n", ':2: unknown key "lisen"; did you mean "listen"?'),
    ("[web]\nlisten = 8080\n", "0.0.0.0:8080 serves every network"),
    ("[web]\nlisten = 127.0.0.1:65536\n", "65535"),
    ("[web]\nvenue = bar\n", "belongs under [mqtt]"),
    ("[web]\n\nkey = a.pem\n", ":3: HTTPS needs both"),
])
def test_a_faulty_configuration_is_named(make_service, text, cause):
    service = make_service()
    service.config.write_text(text)
    for flags in ["--check-config"], []:
        assert cause in run(*service.command(*flags), code=1).stderr


def test_each_key_of_the_shipped_file_is_valid(make_service):
    service = make_service()
    service.config.write_text(re.sub(r"#(\w+ =)", r"\1", (TOP / "config/net.conf").read_text()))
    run(*service.command("--check-config"))


def test_a_second_service_cannot_take_the_folder_or_the_port(serve):
    service = serve()
    assert "another tetrominos-net" in run(*service.command(), code=1).stderr
    other = service.command("--state-dir", service.folder / "other")
    assert "web.listen" in run(*other, code=1).stderr
