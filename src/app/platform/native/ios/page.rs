//! The web view's place on the screen.

use std::ptr::NonNull;

use block2::RcBlock;
use objc2::rc::Retained;
use objc2::{available, msg_send};
use objc2_ui_kit::{
    UIColor, UIScrollView, UIScrollViewContentInsetAdjustmentBehavior, UITraitCollection,
    UIUserInterfaceStyle, UIView,
};

use crate::app::platform::native::renderer::window;
use crate::app::platform::native::renderer::wry::WebViewExtIOS;

const LIGHT_PAGE: u32 = 0xf6efe0;
const DARK_PAGE: u32 = 0x191512;

pub(super) fn view() -> Retained<UIView> {
    window().webview.webview().into_super().into_super()
}

/// Makes the page fill the screen down to the keyboard. It pads itself for the notch.
pub(super) fn fit() {
    let page = view();
    let Some(screen) = page.superview() else {
        return;
    };
    // SAFETY: `page` is a `WKWebView`, whose `scrollView` is a `UIScrollView` and never nil.
    let scroller: Retained<UIScrollView> = unsafe { msg_send![&page, scrollView] };
    scroller.setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);

    // Left alone, the keyboard covers the page's lower half without resizing it.
    let keyboard = screen.keyboardLayoutGuide();
    if available!(ios = 17.0) {
        keyboard.setUsesBottomSafeArea(false);
    }
    page.setTranslatesAutoresizingMaskIntoConstraints(false);
    for edge in [
        (page.topAnchor()).constraintEqualToAnchor(&screen.topAnchor()),
        (page.leftAnchor()).constraintEqualToAnchor(&screen.leftAnchor()),
        (page.rightAnchor()).constraintEqualToAnchor(&screen.rightAnchor()),
        (page.bottomAnchor()).constraintEqualToAnchor(&keyboard.topAnchor()),
    ] {
        edge.setActive(true);
    }

    // An opaque web view is white until it has drawn.
    page.setOpaque(false);
    let background = background();
    for view in [&*screen, &*page, &**scroller] {
        view.setBackgroundColor(Some(&background));
    }
}

/// The page's background, which follows the interface style.
fn background() -> Retained<UIColor> {
    let [light, dark] = [LIGHT_PAGE, DARK_PAGE].map(|rgb| {
        let [_, red, green, blue] = rgb.to_be_bytes().map(|part| f64::from(part) / 255.0);
        UIColor::colorWithRed_green_blue_alpha(red, green, blue, 1.0)
    });
    let choose = RcBlock::new(move |traits: NonNull<UITraitCollection>| {
        // SAFETY: UIKit passes a trait collection that is immutable and outlives the call.
        let style = unsafe { traits.as_ref().userInterfaceStyle() };
        let is_dark = style == UIUserInterfaceStyle::Dark;
        NonNull::from(if is_dark { &*dark } else { &*light })
    });
    // SAFETY: the block owns the colours that it returns, and they are safe on any thread.
    unsafe { UIColor::colorWithDynamicProvider(&choose) }
}
