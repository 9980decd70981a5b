<?xml version="1.0" encoding="utf-8"?>
<!-- For aapt2: the one AndroidX resource that android/res names. -->
<resources>
    <style name="Theme.AppCompat.DayNight.NoActionBar" parent="android:Theme.Material.NoActionBar" />
</resources>
