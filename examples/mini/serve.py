# Serves this folder to your own browser. For another port: python3 serve.py 8001

import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

# Windows may call a script plain text, which a browser refuses to run.
SimpleHTTPRequestHandler.extensions_map.update(
    {".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm"}
)

port = int(sys.argv[1]) if len(sys.argv) > 1 else 8000
server = ThreadingHTTPServer(("127.0.0.1", port), SimpleHTTPRequestHandler)
print(f"Open http://127.0.0.1:{server.server_port}/ (Ctrl+C stops the server)", flush=True)
server.serve_forever()
