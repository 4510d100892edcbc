#!/usr/bin/env bash
# Builds and signs the app, and starts it on a connected iPhone.
set -euo pipefail
cd "$(dirname "$0")/.."
source ios/bundle.sh
source ios/signing.sh

app=target/ios/device/Purrfait.app
devices="$scratch/devices.json"

# about_device INDEX FACT. Xcode 27 deprecates the first place to look for each, in favour of the second.
about_device() {
    local old new
    case $2 in
        udid | platform | reality) old=hardwareProperties.$2 new=hardware.$2 ;;
        name) old=deviceProperties.name new=state.name ;;
        state) old=connectionProperties.tunnelState new=connection.state ;;
        transport) old=connectionProperties.transportType new=connection.transportType ;;
    esac
    value_at "result.devices.$1.$old" "$devices" || value_at "result.devices.$1.properties.$new" "$devices"
}

# Prints the UDID of the phone that IOS_DEVICE names, or else of one within reach: on a cable rather than on Wi-Fi.
find_phone() {
    local index=-1 udid found=
    while index=$((index + 1)) && value_at "result.devices.$index.identifier" "$devices" >/dev/null; do
        udid=$(about_device "$index" udid) || continue
        [ "$(about_device "$index" platform)" = iOS ] || continue
        [ "$(about_device "$index" reality)" != simulated ] || continue
        [ "$(about_device "$index" state)" != unavailable ] || continue
        case "${IOS_DEVICE:-$udid}" in
            "$udid" | "$(about_device "$index" name)") ;;
            *) continue ;;
        esac
        if [ -z "$found" ] || [ "$(about_device "$index" transport)" = wired ]; then
            found=$udid
        fi
    done
    echo "$found"
}

require_xcode iphoneos
require_rust_target aarch64-apple-ios
xcrun devicectl list devices --json-output "$devices" >/dev/null ||
    fail "Listing phones needs Xcode 15 or later, so update Xcode and open it once."
phone=$(find_phone)
if [ -z "$phone" ] && [ -n "${IOS_DEVICE:-}" ]; then
    fail "No phone within reach is called '$IOS_DEVICE', so connect it or set IOS_DEVICE to a name from: xcrun devicectl list devices"
elif [ -z "$phone" ]; then
    fail "Connect an iPhone with iOS 17 or later, unlock it and tap Trust (for iOS 15 or 16, see docs/ios.md)."
fi
choose_profile "$phone"

build_signed_app "$app"
xcrun devicectl device install app --device "$phone" "$app" ||
    fail "Installing failed, so unlock the phone and check that Settings > Privacy & Security > Developer Mode is on."
xcrun devicectl device process launch --terminate-existing --device "$phone" "$bundle_id" ||
    fail "Purrfait is installed but did not start, so unlock the phone, trust your account in Settings > General > VPN & Device Management, and tap its icon."
