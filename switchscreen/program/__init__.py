"""The running program: the host, its server and the table, started and stopped as one."""
