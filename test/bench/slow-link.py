"""Delays and paces the packets themselves, so that TCP's handshakes and slow start are real.

Usage, in a network namespace with loopback only: slow-link.py SERVER_PORT DOWN_KBIT UP_KBIT RTT_MS

A server that listens on 192.0.2.1 can then be reached, slowly, as 192.0.2.2. Both addresses exist only
inside the namespace: each packet comes back with its two addresses swapped, which keeps its checksums right.
"""

import fcntl, heapq, os, select, struct, subprocess, sys, time

TUNSETIFF, IFF_TUN_NO_PI = 0x400454CA, 0x1001
IPV4_WITHOUT_OPTIONS, TCP = 0x45, 6
port, down, up, rtt = int(sys.argv[1]), *map(float, sys.argv[2:5])

if subprocess.check_output(["ip", "route"]).strip():
    sys.exit("slow-link.py changes routes, so it runs only in a network namespace that has none.")

tun = os.open("/dev/net/tun", os.O_RDWR)
fcntl.ioctl(tun, TUNSETIFF, struct.pack("16sH", b"slow", IFF_TUN_NO_PI))
for command in (
    "ip addr add 192.0.2.1/30 dev slow",
    "ip link set slow up",
    "ip route replace 192.0.2.0/30 dev slow congctl cubic",
):
    subprocess.run(command.split(), check=True)
# Each load is a first visit: no connection starts from what an earlier one learnt.
with open("/proc/sys/net/ipv4/tcp_no_metrics_save", "w") as setting:
    setting.write("1")
print("ready", flush=True)

under_way = []
free_at = {"down": 0.0, "up": 0.0}
bits_per_second = {"down": down * 1000, "up": up * 1000}
while True:
    wait = max(0, under_way[0][0] - time.monotonic()) if under_way else None
    if select.select([tun], [], [], wait)[0]:
        packet = os.read(tun, 2048)
        if packet[0] == IPV4_WITHOUT_OPTIONS and packet[9] == TCP:
            way = "down" if int.from_bytes(packet[20:22], "big") == port else "up"
            free_at[way] = max(free_at[way], time.monotonic()) + len(packet) * 8 / bits_per_second[way]
            swapped = packet[:12] + packet[16:20] + packet[12:16] + packet[20:]
            heapq.heappush(under_way, (free_at[way] + rtt / 2000, swapped))
    while under_way and under_way[0][0] <= time.monotonic():
        os.write(tun, heapq.heappop(under_way)[1])
