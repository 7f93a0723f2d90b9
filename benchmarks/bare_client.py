"""The least that a client can do: post each case with aiohttp, and parse the reply.

python bare_client.py DATASET BASE_URL IN_FLIGHT
"""

import asyncio
import json
import sys
from pathlib import Path
from typing import Any

import aiohttp


async def post_all(cases: list[dict[str, Any]], url: str, in_flight: int) -> None:
    waiting = iter(cases)

    async def work(session: aiohttp.ClientSession) -> None:
        for case in waiting:
            messages = [
                {"role": "system", "content": case["policy"]},
                {"role": "user", "content": case["conversation"]},
            ]
            body = {"model": "stub", "messages": messages}
            async with session.post(f"{url}/chat/completions", json=body) as response:
                json.loads((await response.json())["choices"][0]["message"]["content"])

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        await asyncio.gather(*(work(session) for _ in range(in_flight)))


if __name__ == "__main__":
    dataset = json.loads(Path(sys.argv[1]).read_bytes())
    asyncio.run(post_all(dataset["data"], sys.argv[2], int(sys.argv[3])))
