<?xml version="1.0" encoding="utf-8"?>
<!-- A themed icon has one colour, so the card is an outline that stops short of the lens. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
    <group android:pivotX="54" android:pivotY="54" android:scaleX="0.88" android:scaleY="0.88">
        <path android:pathData="M64.7 36.6 63.6 30.4a4 4 0 0 0-4.6-3.2L34.5 31.5a4 4 0 0 0-3.3 4.7l6.2 35.4a4 4 0 0 0 4.7 3.3l5.4-1"
            android:strokeColor="#000000" android:strokeWidth="3" android:strokeLineCap="round" />
        <path android:pathData="m38.5 39.5 9-1.6M39.7 46.4l2-0.4"
            android:strokeColor="#000000" android:strokeWidth="2.2" android:strokeLineCap="round" />
        <path android:pathData="m69 67 8 8"
            android:strokeColor="#000000" android:strokeWidth="6.5" android:strokeLineCap="round" />
        <path android:pathData="M45 56a13 13 0 0 1 26 0a13 13 0 0 1-26 0z"
            android:strokeColor="#000000" android:strokeWidth="4.5" />
        <path android:pathData="m52 56.5 4.3 4.3 8-9"
            android:strokeColor="#000000" android:strokeWidth="3.6" android:strokeLineCap="round" android:strokeLineJoin="round" />
    </group>
</vector>
