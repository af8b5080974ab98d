"""Behind a campus proxy, our own calls go direct, and those to an LMS go through it."""

import subprocess
import sys

from tests.support.lms import DURABLE, LoopbackServer, lti_command
from tests.support.processes import RedisServer, Service, clean_environment, free_port


class Proxy(LoopbackServer):
    def __init__(self):
        self.asked = []

    def answer(self, path, fields, request):
        self.asked.append(request.path)
        return 502, "no way out"


def test_only_calls_to_an_lms_use_the_proxy(service):
    with Proxy() as proxy, RedisServer(*DURABLE) as store:
        proxied = {"http_proxy": proxy.url, "https_proxy": proxy.url, "no_proxy": "", "NO_PROXY": ""}
        url, lms = f"http://localhost:{(port := free_port())}", f"http://127.0.0.1:{free_port()}"
        options = (
            f"--solver={service.target}",
            f"--lti-url={url}",
            f"--lti-redis-url={store.url}",
            "--solver-key=s3cret",
        )
        keys = {"ARCPLY_API_KEYS": "lti:s3cret:author+grade+solve"}
        with Service(*options, command="gateway", http_port=port, env=proxied | keys) as gateway:
            for server in (gateway.url, service.target):
                command = [sys.executable, "-m", "arcply", "tree", "[1,72]", f"--server={server}"]
                assert b"72" in subprocess.check_output(
                    command, env=clean_environment(ARCPLY_API_KEY="s3cret", **proxied)
                )
            assert proxy.asked == []
            invitation = lti_command(store, "invite", "--lti-url", url).split()[0]
            gateway.http.get(f"{invitation}{'&' if '?' in invitation else '?'}openid_configuration={lms}/settings")
            assert proxy.asked == [f"{lms}/settings"]
