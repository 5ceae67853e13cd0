not-saved = 저장 안 됨
not-saved-detail = 최근 내용을 저장하지 못했습니다. 저장 공간이 가득 찼을 수 있습니다. 계속 다시 시도하며, 그동안은 백업으로 보관할 수 있습니다.
not-saved-blocked = 이 브라우저는 저장을 막고 있어 페이지를 닫으면 대국이 사라집니다. 백업하면 남길 수 있습니다.
not-saved-seat = 자리를 저장하지 못했습니다. 둘 수는 있지만 게임을 닫으면 자리를 잃습니다. 친구가 오면 내 자리 링크를 보관하세요.
not-sent-unsaved = 이 기기에 저장되면 보냅니다.
saved = 저장됨
saved-detail = 이제 모두 저장되었습니다.

games-expire = 7일간 안 열면 지워집니다
games-expire-detail = 이 브라우저의 기보를 지키는 방법 보기
keep-games = 기보 지키기
may-be-erased = 지워질 수 있음
may-be-erased-detail = 이 브라우저는 공간이 부족하면 기보와 자리를 지울 수 있습니다. 설치하면 그럴 일이 줄고, 백업이 있으면 되살릴 수 있습니다.
seat-may-be-erased = 이 브라우저가 자리를 지울 수 있습니다.
install = 설치
install-on-home-screen = 이 브라우저는 7일간 안 열면 기보를 지웁니다. 설치하면 지워지지 않습니다. Safari에서 ‘공유’, ‘홈 화면에 추가’를 누르세요. 기보는 따라가지 않으니 여기서 백업하고 거기서 복원하세요.
install-in-dock = 이 브라우저는 7일간 안 열면 기보를 지웁니다. 설치하면 지워지지 않습니다. Safari에서 ‘파일’, ‘Dock에 추가’를 고르세요. 기보는 따라가지 않으니 여기서 백업하고 거기서 복원하세요.

back-up = 백업
restore = 복원
backups = 백업 파일
copy-backup = 백업 복사
backup-detail = 백업에는 기보, 파일, 학습 기록, 설정, 온라인 대국 자리가 들어 있습니다.
backup-is-private = 남에게 주지 마세요. 가진 사람은 나 대신 둘 수 있습니다.
restored = 백업을 이 기기의 내용에 합쳤습니다. 백업에는 기보 { $games }개, 파일 { $files }개, 온라인 자리 { $seats }개가 있었습니다.
restored-unsaved = 아직 저장되지 않았으니 백업 파일을 보관하세요.

changed = 수정됨
restore-original = 원본으로 복원
shorten = 줄이기
discard = 버리기
ask-delete-detail = 메모도 함께 삭제됩니다. 내 기보에서 되돌릴 수 있습니다.
remove-file-going = 기보 { $count }개가 파일에 있던 메모와 함께 빠집니다.
remove-file-staying = 여기서 고쳤거나 다른 파일에도 있는 { $count }개는 남습니다.
game-deleted = 기보를 삭제했습니다
file-removed = 뺀 파일: { $name }

problem-unavailable = 저장된 내용 일부를 지금 읽을 수 없습니다. 그대로 두었습니다.
problem-game-copied = 다른 창에서도 이 기보를 고쳤습니다. 여기서 고친 내용은 사본에 저장되며, 둘 다 내 기보에 있습니다.
problem-backup-damaged = 이 백업은 잘렸거나 손상되었습니다. 아무것도 바뀌지 않았습니다.
problem-backup-newer = 이 백업은 더 새 버전의 것입니다. 먼저 게임을 업데이트하세요. 아무것도 바뀌지 않았습니다.
problem-backup-incomplete = 저장된 내용 일부를 지금 읽을 수 없어 이 백업에서 빠졌습니다.
