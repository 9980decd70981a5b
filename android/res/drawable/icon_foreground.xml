<?xml version="1.0" encoding="utf-8"?>
<!-- The shapes of assets/icons/icon.svg, shrunk to fit the 66 dp circle that every launcher shows. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
    <group android:pivotX="54" android:pivotY="54" android:scaleX="0.88" android:scaleY="0.88">
        <path android:pathData="M34.5 31.5 59 27.2a4 4 0 0 1 4.6 3.2l6.3 35.5a4 4 0 0 1-3.2 4.6l-24.6 4.4a4 4 0 0 1-4.7-3.3l-6.2-35.4a4 4 0 0 1 3.3-4.7z"
            android:fillColor="#f8f0df" />
        <path android:pathData="m38.5 39.5 12-2.1M39.7 46.4l6-1.1"
            android:strokeColor="#c9a98a" android:strokeWidth="2.2" android:strokeLineCap="round" />
        <path android:pathData="m68 66 9 9"
            android:strokeColor="#e2b455" android:strokeWidth="6.5" android:strokeLineCap="round" />
        <path android:pathData="M45 56a13 13 0 0 1 26 0a13 13 0 0 1-26 0z"
            android:fillColor="#fffaf0" android:strokeColor="#e2b455" android:strokeWidth="4.5" />
        <path android:pathData="m52 56.5 4.3 4.3 8-9"
            android:strokeColor="#7b2230" android:strokeWidth="3.6" android:strokeLineCap="round" android:strokeLineJoin="round" />
    </group>
</vector>
