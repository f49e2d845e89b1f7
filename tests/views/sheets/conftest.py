from tests.support.rooms import ann, app, host, sql, start, visitor, wait  # noqa: F401
