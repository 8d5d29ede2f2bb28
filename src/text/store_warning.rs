//! What the player is told about their saved data.

use super::{Charset, Words, pluralize};
use crate::store::StoreWarning;

impl Words {
    pub(super) fn store_warning(&self, warning: &StoreWarning, charset: Charset) -> String {
        use StoreWarning::*;
        let path = match warning {
            NoHome | SlowDisk => String::new(),
            NotSaving { folder, .. } | NoLock { folder, .. } => charset.escape_path(folder),
            SetAside(file) | CopiedAside(file) | NewerFile(file) => charset.escape_path(file),
            UnknownSetting { file, .. } | DamagedLines { file, .. } => charset.escape_path(file),
        };
        match warning {
            NoHome => cite!(
                self,
                "Nothing is being saved: no home folder. Set SANZIQI_HOME to name one.",
                "找不到主目录，本次不会保存。可用 SANZIQI_HOME 指定文件夹。"
            ),
            NotSaving { cause, .. } => {
                let cause = charset.escape(cause);
                cite!(
                    self,
                    "Nothing is being saved in {path}: {cause}",
                    "无法保存到 {path}：{cause}"
                )
            }
            SlowDisk => cite!(
                self,
                "The disk is not answering, so saved data may be out of date.",
                "磁盘没有响应，存档可能不是最新的。"
            ),
            SetAside(_) => cite!(
                self,
                "A saved file was unreadable and is set aside as {path}",
                "有个存档无法读取，已改名保留为 {path}"
            ),
            CopiedAside(_) => cite!(
                self,
                "Part of a saved file was damaged. The rest is kept. The original is {path}",
                "有个存档坏了一部分，其余内容都还在。原文件另存为 {path}"
            ),
            NewerFile(_) => cite!(
                self,
                "A newer version of sanziqi wrote {path}, so it is left untouched.",
                "{path} 是新版游戏存的，不会改动它。"
            ),
            DamagedLines { count, too_long, .. } => {
                let lines = pluralize(*count, "damaged line");
                let limit = self.pick(" A line must be under 1 MiB.", "每行须小于 1 MiB。");
                let limit = if *too_long { limit } else { "" };
                cite!(
                    self,
                    "Skipped {lines} in {path}.{limit} The other games count.",
                    "{path} 中有 {count} 行已损坏，已跳过。{limit}其余对局照常统计。"
                )
            }
            NoLock { cause, .. } => {
                let cause = charset.escape(cause);
                cite!(
                    self,
                    "Cannot lock {path}, so play in one window at a time: {cause}",
                    "无法锁定 {path}，请不要同时开多个窗口：{cause}"
                )
            }
            UnknownSetting { key, .. } => cite!(
                self,
                "The \"{key}\" in {path} is not known, so the default is used.",
                "无法识别 {path} 中的「{key}」，已改用默认值。"
            ),
        }
    }
}
