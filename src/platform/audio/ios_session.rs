//! The game's standing with the iPhone's mixer.

use std::ptr::NonNull;
use std::sync::atomic::{AtomicBool, Ordering};

use block2::RcBlock;
use objc2_avf_audio::{
    AVAudioSession, AVAudioSessionCategoryAmbient, AVAudioSessionInterruptionNotification,
    AVAudioSessionMediaServicesWereResetNotification, AVAudioSessionSilenceSecondaryAudioHintNotification,
    AVAudioSessionSilenceSecondaryAudioHintType, AVAudioSessionSilenceSecondaryAudioHintTypeKey,
};
use objc2_foundation::{NSNotification, NSNotificationCenter, NSNotificationName, NSNumber, NSString};

// Notifications may come on any thread, so they only leave word for the next frame.
static SPEAKER_CHANGED_HANDS: AtomicBool = AtomicBool::new(false);
static OTHER_MUSIC_PLAYS: AtomicBool = AtomicBool::new(false);

/// Returns whether a stream may open. Ambient sound mixes with the player's own music and obeys the silent switch.
pub(crate) fn activate() -> bool {
    // SAFETY: the constant never changes, and the session may be used from any thread.
    unsafe {
        let Some(ambient) = AVAudioSessionCategoryAmbient else { return false };
        let session = AVAudioSession::sharedInstance();
        // No change is notified to an app in the background.
        OTHER_MUSIC_PLAYS.store(session.secondaryAudioShouldBeSilencedHint(), Ordering::Relaxed);
        session.setCategory_error(ambient).and_then(|()| session.setActive_error(true)).is_ok()
    }
}

/// Whether, since the last call, a call, an alarm or a restart of the system's mixer has taken or returned the speaker.
pub(crate) fn take_speaker_changed_hands() -> bool {
    SPEAKER_CHANGED_HANDS.swap(false, Ordering::Relaxed)
}

pub(crate) fn other_music_plays() -> bool {
    OTHER_MUSIC_PLAYS.load(Ordering::Relaxed)
}

/// Listens until the app ends.
pub(crate) fn listen() {
    // SAFETY: the constants never change.
    unsafe {
        // The "should resume" hint is ignored: it is for apps with a Play button.
        for name in [AVAudioSessionInterruptionNotification, AVAudioSessionMediaServicesWereResetNotification] {
            observe(name, |_| SPEAKER_CHANGED_HANDS.store(true, Ordering::Relaxed));
        }
        observe(AVAudioSessionSilenceSecondaryAudioHintNotification, |notice| {
            let kind = number_in(notice, AVAudioSessionSilenceSecondaryAudioHintTypeKey);
            let has_begun = kind == Some(AVAudioSessionSilenceSecondaryAudioHintType::Begin.0);
            OTHER_MUSIC_PLAYS.store(has_begun, Ordering::Relaxed);
        });
    }
}

fn observe(name: Option<&NSNotificationName>, hear: fn(&NSNotification)) {
    let Some(name) = name else { return };
    // SAFETY: the notification lives for the length of the call.
    let block = RcBlock::new(move |notice: NonNull<NSNotification>| hear(unsafe { notice.as_ref() }));
    let centre = NSNotificationCenter::defaultCenter();
    // SAFETY: the block may run on any thread, and holds only a function. The centre keeps it and the observer alive.
    unsafe { centre.addObserverForName_object_queue_usingBlock(Some(name), None, None, &block) };
}

fn number_in(notice: &NSNotification, key: Option<&NSString>) -> Option<usize> {
    Some(notice.userInfo()?.objectForKey(key?)?.downcast::<NSNumber>().ok()?.as_usize())
}
