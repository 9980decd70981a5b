<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page">#%DARK_PAGE%</color>
    <!-- The icon's gold: its red would hide the text selection handles on this page. -->
    <color name="accent">#e2b455</color>
    <bool name="light_page">false</bool>
</resources>
