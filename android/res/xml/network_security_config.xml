<?xml version="1.0" encoding="utf-8"?>
<!-- Only the socket through which Dioxus draws the page may go unencrypted. -->
<network-security-config>
    <base-config cleartextTrafficPermitted="false" />
    <domain-config cleartextTrafficPermitted="true">
        <domain includeSubdomains="false">127.0.0.1</domain>
    </domain-config>
</network-security-config>
