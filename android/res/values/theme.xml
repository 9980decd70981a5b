<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page">#%LIGHT_PAGE%</color>
    <color name="accent">#7b2230</color>
    <bool name="light_page">true</bool>

    <!-- DayNight, because the web view takes prefers-color-scheme from the theme. -->
    <style name="AppTheme" parent="Theme.AppCompat.DayNight.NoActionBar">
        <item name="android:colorAccent">@color/accent</item>
        <item name="android:windowBackground">@color/page</item>
        <item name="android:statusBarColor">@color/page</item>
        <item name="android:navigationBarColor">@color/page</item>
        <item name="android:windowLightStatusBar">@bool/light_page</item>
        <item name="android:windowLightNavigationBar">@bool/light_page</item>
    </style>
</resources>
