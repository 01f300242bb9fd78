"""What the browser shows. A view reads its form, calls `play` for any write, and draws the answer."""

import old_names

old_names.install()
