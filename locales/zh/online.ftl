play-online = 在线对弈
online-hint = 创建房间并把房间号发给朋友，或加入朋友的房间。
create-room = 创建房间
code-or-link = 房间号或链接
join = 加入
room-code = 房间号
invitation = 邀请
copy-link = 复制链接
copy-code = 复制房间号
copied = 已复制
share = 分享
save = 保存
leave = 离开
leave-room = 离开房间
ask-leave = 要离开房间吗？
ask-leave-detail = 对局尚未结束。用房间号 { $code } 加入即可回来。
ask-leave-idle = 用房间号 { $code } 加入即可回来。
ask-leave-empty = 朋友还没有来，现在离开就无法相遇了。
ask-join = 要加入房间 { $code } 吗？
leaves-room = 你将离开当前房间。

reach-anywhere = 发送链接，或让朋友扫码。
reach-anywhere-by-code = 朋友需要此房间号，并使用同一服务器。
reach-this-network = 此房间仅限同一网络内加入。
reach-this-network-by-code = 此房间仅限同一网络内加入。请朋友在桌面版中输入房间号。
reach-this-device = 通过此地址，只有本机能进入房间。

server = 房间服务器
server-none = 本地网络
server-chosen = 指定服务器
server-address = 服务器地址
server-detail = 通过互联网对弈时，双方需使用同一个 janggi-server。留空则在本地网络对弈。
server-silent = 房间服务器没有响应，请检查网络。

## In a game

you = 你
your-move = 轮到你
friends-move = 轮到朋友
your-turn-call = 轮到你了！
friend-arranging = { side }方正在选择布局
rematch = 再来一局
rematch-question = 再来一局？
rematch-proposed = 你已提议再来一局。
rematch-asked = 朋友提议再来一局。
rematch-declined = 朋友拒绝了再来一局。

## The connection

status-connecting = 正在连接
status-connecting-detail = 需要几秒钟。
status-waiting = 等待朋友
status-waiting-detail = 可以切换到其他应用发送房间号。
status-check-code = 还没有人
status-check-code-detail = 请核对房间号。若无误，朋友回来后即可开始。
status-connected = 已连接
status-connected-detail = 朋友已在房间。
status-away = 朋友暂离
status-away-detail = 回来后即可继续。
status-reconnecting = 正在重连
status-reconnecting-detail = 已走的棋不会丢失。
status-left = 朋友已离开
status-left-detail = 对方可用同一房间号回来。
status-full = 房间已满
status-full-detail = 已有两位棋手入座。
status-unreachable = 无法连接服务器
status-unreachable-detail = 请检查网络，游戏会继续重试。
status-no-server = 没有房间服务器
status-no-server-detail = 此地址没有房间服务器。请站长运行 janggi-server，或用桌面版创建房间。
status-busy = 服务器繁忙
status-busy-detail = 尝试次数过多，请等一分钟。
status-no-route = 无法直连
status-no-route-detail = 网络阻止了连接。请连同一 Wi-Fi，或使用带 TURN 的服务器。
status-no-webrtc = 缺少 WebRTC
status-no-webrtc-detail = 在线对弈需要 WebRTC。请开启，或换用其他浏览器。
status-update-here = 需要更新
status-update-here-detail = 你的版本较旧，请更新或刷新。
status-update-there = 朋友需要更新
status-update-there-detail = 朋友的版本较旧。
status-diverged = 棋谱不一致
status-diverged-detail = 朋友的棋谱与你的不同，请新建房间。
status-elsewhere = 已在其他标签页
status-elsewhere-detail = 刷新即可在此继续。

## Problems

problem-bad-code = 这不是房间号或链接。房间号为 8 位数字。
problem-bad-server = 这不是服务器地址。示例：https://example.org/janggi
problem-foreign-link = 这是其他网站的链接，请在浏览器地址栏中打开。
problem-cannot-host = 无法为房间打开端口。请检查防火墙，或指定房间服务器。
problem-open-elsewhere = 该对局已在另一个窗口中打开。
problem-game-unreadable = 有一局存档已损坏或来自更新的版本，已原样另行保存。
problem-game-deleted = 该对局已在另一个窗口中删除。
problem-storage-blocked = 此浏览器禁止存储，关闭页面后对局不会保留。如需保留，请导出。
problem-game-unsaved = 无法保存对局，存储空间可能已满。你可以继续下棋。
problem-no-clipboard = 剪贴板不可用。
text-to-copy = 要复制的内容
problem-peer-illegal = 对方设备发来了违规的着法，已忽略。
problem-peer-rewrote = 对方设备试图更改之前的着法，你的对局未受影响。
problem-peer-garbled = 对方设备发来了无法识别的消息，已忽略。
