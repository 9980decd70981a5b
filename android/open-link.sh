#!/usr/bin/env bash
# Starts the installed app with a case link, and waits for the case's name to show.
set -euo pipefail
cd "$(dirname "$0")/.."

trap 'adb exec-out screencap -p >target/android.png' EXIT
adb shell am force-stop parlour.games.app
adb shell "am start -W -a android.intent.action.VIEW -d '$(cat tests/fixtures/v1/link.txt)'"
# Each dump waits for the screen to be idle.
for _ in {1..30}; do
  screen=$(adb exec-out uiautomator dump /dev/tty)
  [[ $screen != *"Boxing Day"* ]] || exit 0
done
echo "The case did not open." >&2
exit 1
